#include "ui/team/move_dialog.h"

#include "app/base/text.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiebreak {

MoveDialog::MoveDialog(LiveReview& review, const TeamProgress& team, QWidget* parent)
    : FormDialog(tr("Move Unfinished Work"), tr("&Move"), parent),
      review_(review.review()),
      assignment_(team.assignment.name),
      from_(new QComboBox),
      to_(new QLineEdit),
      most_(new QSpinBox),
      outcome_(TextLabel::paragraph()),
      planning_(nullptr, review.pool()),
      moving_(review)
{
    const auto leftOf = [](const TeamProgress::Coder& coder) { return coder.assigned - coder.done; };
    for (const TeamProgress::Coder& coder : team.coders)
        from_->addItem(tr("%1, with %Ln left", nullptr, static_cast<int>(leftOf(coder))).arg(toQString(coder.name)),
                       toQString(coder.name));
    from_->setCurrentIndex(static_cast<int>(std::ranges::max_element(team.coders, {}, leftOf) - team.coders.begin()));
    to_->setMinimumWidth(22 * fontMetrics().height());
    most_->setRange(0, mostSeats);
    most_->setSpecialValueText(tr("all of them"));
    outcome_->setObjectName("move.outcome");
    outcome_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* form = new QFormLayout;
    form->addRow(tr("&From:"), from_);
    form->addRow(tr("&To:"), to_);
    form->addRow(tr("&How many:"), most_);
    setContent(column({TextLabel::paragraph(tr("Only records that the coder has not begun are moved, from the end of "
                                               "their queue. Nobody gets a record twice. You can name a new coder. "
                                               "Tell a coder who has a pack, because that does not change.")),
                       form, outcome_},
                      10));

    const auto suggestOthers = [this] {
        QStringList others;
        for (int at = 0; at < from_->count(); ++at) {
            if (at != from_->currentIndex())
                others << from_->itemData(at).toString();
        }
        to_->setText(others.join(", "));
        plan();
    };
    connect(from_, &QComboBox::currentIndexChanged, this, suggestOthers);
    connect(to_, &QLineEdit::textEdited, this, &MoveDialog::plan);
    connect(most_, &QSpinBox::valueChanged, this, &MoveDialog::plan);
    suggestOthers();
}

MoveWork MoveDialog::request() const
{
    return {assignment_, from_->currentData().toString(), splitWords(to_->text()),
            most_->value() > 0 ? most_->value() : mostSeats};
}

void MoveDialog::plan()
{
    planning_.start([review = review_, command = request()](const Progress&) { return review->preview(command); },
                    [this](const Shares& shares) {
                        const bool movesAny =
                            std::ranges::any_of(shares, [](const auto& share) { return share.second > 0; });
                        outcome_->show(movesAny ? tr("Records to move: %1").arg(describe(shares))
                                                : tr("Nothing is left that these people do not have already."),
                                       theme::Tone::Plain);
                        acceptButton()->setEnabled(movesAny);
                    },
                    [this](const Error& error) {
                        outcome_->show(error.text(), theme::Tone::Warning);
                        acceptButton()->setEnabled(false);
                    });
}

void MoveDialog::accept()
{
    if (moving_.isRunning())
        return;
    moving_.change([command = request()](Review& review, const Progress&) { return review.submit(command); },
                   [this](const Shares&) { FormDialog::accept(); },
                   [this](const Error& error) { outcome_->show(error.text(), theme::Tone::Danger); });
}

} // namespace tiebreak
