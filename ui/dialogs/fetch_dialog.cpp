#include "ui/dialogs/fetch_dialog.h"

#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tiebreak {

FetchDialog::FetchDialog(Session& session, OpenAlexAccess access, QWidget* parent)
    : FormDialog(tr("Fetch Missing Abstracts from OpenAlex"), tr("&Fetch"), parent),
      session_(session),
      snapshot_(session.snapshot()),
      access_(std::move(access)),
      scope_(new QComboBox),
      key_(new QLineEdit(session.abstracts.key().value_or(access_.key))),
      notice_(TextLabel::paragraph())
{
    notice_->setObjectName("fetch.notice");
    notice_->setAlignment(Qt::AlignTop);
    notice_->setMinimumSize(34 * fontMetrics().height(), 5 * fontMetrics().lineSpacing());
    key_->setEchoMode(QLineEdit::Password);
    key_->setPlaceholderText(tr("Optional. It is never stored."));
    listScopes();
    auto* form = new QFormLayout;
    form->addRow(tr("&Records:"), scope_);
    form->addRow(tr("OpenAlex &key:"), key_);
    setContent(
        column({form, notice_,
                TextLabel::paragraph(tr("Abstracts are kept in the review file. They are their publishers’ text, so "
                                        "only blind packs carry them unless you ask."),
                                     theme::Tone::Muted)},
               10));
    connect(scope_, &QComboBox::currentIndexChanged, this, &FetchDialog::plan);
    connect(key_, &QLineEdit::textChanged, this, &FetchDialog::showPlan);
    scope_->setFocus();
    plan();
}

void FetchDialog::listScopes()
{
    const auto add = [this](const QString& text, FindRows findRows) {
        scope_->addItem(text);
        scopes_.push_back(std::move(findRows));
    };
    const std::optional<Row> row = session_.navigator.current();
    if (row)
        add(tr("This record"), [row](const Progress&) { return Rows{*row}; });
    add(tr("The current view (%Ln record(s))", nullptr, static_cast<int>(session_.navigator.rows().size())),
        [view = session_.navigator.view()](const Progress&) { return view ? view->rows : Rows(); });
    if (row && !snapshot_->abstract(*row).empty())
        scope_->setCurrentIndex(1);
    for (const Sample& sample : snapshot_->samples) {
        add(tr("The sample “%1”").arg(sample.name),
            [snapshot = snapshot_, spec = ViewSpec{sample.query(), sample.orderField()}](const Progress& progress) {
                return View(snapshot, spec, progress).rows;
            });
    }
}

void FetchDialog::plan()
{
    plan_.reset();
    showPlan();
    planning_.start([snapshot = snapshot_, findRows = scopes_[scope_->currentIndex()]](
                        const Progress& progress) { return planAbstracts(snapshot, findRows(progress), progress); },
                    [this](AbstractPlan plan) {
                        plan_ = std::move(plan);
                        showPlan();
                    },
                    [this](const Error& error) { notice_->setText(error.text()); });
}

void FetchDialog::showPlan()
{
    access_.key = key_->text().trimmed();
    notice_->setText(plan_ ? plan_->notice(access_).text() : tr("Counting…"));
    acceptButton()->setEnabled(plan_ && !plan_->wanted.empty());
}

void FetchDialog::accept()
{
    session_.abstracts.start(std::move(plan_.value()), access_);
    FormDialog::accept();
}

} // namespace tiebreak
