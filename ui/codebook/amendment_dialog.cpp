#include "ui/codebook/amendment_dialog.h"

#include "app/base/text.h"
#include "app/codebook/shortcuts.h"
#include "app/codebook/subject.h"
#include "app/review/amend_commands.h"
#include "app/session/views/amendment_history.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace tiebreak {

AmendmentDialog::AmendmentDialog(DraftPtr draft, SnapshotPtr inUse, Amendment start, QWidget* parent)
    : FormDialog(tr("Codebook"), tr("OK"), parent),
      draft_(std::move(draft)),
      inUse_(std::move(inUse)),
      start_(std::move(start)),
      form_(new QFormLayout),
      impact_(TextLabel::paragraph())
{
    TextLabel* explanation = TextLabel::paragraph(start_.id.empty() ? addFields() : headingOf(start_));
    explanation->setMinimumWidth(32 * fontMetrics().height());
    impact_->setObjectName("amendment.impact");
    impact_->setAlignment(Qt::AlignTop);
    impact_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setContent(column({explanation, form_, impact_}, 10));
    connect(new QShortcut(QKeyCombination(Qt::ControlModifier, Qt::Key_Return), this), &QShortcut::activated,
            acceptButton(), &QPushButton::click);
    if (form_->rowCount() > 0)
        form_->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
    check();
}

QString AmendmentDialog::addFields()
{
    using enum Amendment::Kind;
    if (start_.question.empty())
        return addFieldsOfNewQuestion();
    const QuestionIndex index = requireQuestion(codebook(), toQString(start_.question));
    const Question& question = codebook().questions[index];
    const std::optional<ClassIndex> chosen =
        start_.answerClass.empty() ? std::nullopt : question.findClass(start_.answerClass);
    const QString label = chosen ? question.classes[*chosen].label : question.label;
    switch (start_.kind) {
    case Add:
        addName(tr("&Answer:"), {});
        addLines(tr("&Definition:"), {});
        addRecheck(tr("&Have earlier answers to this question checked again"), question.kind == QuestionKind::Multi);
        return tr("Add an answer to “%1”.").arg(label);
    case Rename:
        addName(tr("&New name:"), label);
        return tr("Rename “%1”. Labels, scores and packs that have the old name will follow.").arg(label);
    case Merge:
        addTargets(question);
        return tr("Merge “%1” into another. Labels, scores and packs will follow, and undoing it parts them again.")
            .arg(label);
    case Split:
        addLines(tr("&Parts, one on each line:"), {});
        return tr("Split “%1”. Its labels stay until their coders have checked them again. To keep it beside the new "
                  "parts, list it too.")
            .arg(label);
    case Define:
        addLines(tr("&Definition:"), !chosen ? question.help : start_.text);
        addRecheck(tr("The &meaning changes, so have its labels checked again"), true);
        return tr("What does “%1” mean?").arg(label);
    case SetShortcut:
        addName(tr("&Letter:"), shortcutsOf(codebook()).value(static_cast<qsizetype>(index)));
        name_->setMaxLength(1);
        return tr("Which key opens “%1”?").arg(label);
    default: return tr("Retire “%1”. Labels keep it, but it is no longer offered.").arg(label);
    }
}

QString AmendmentDialog::addFieldsOfNewQuestion()
{
    addName(tr("&Question:"), {});
    choice_ = new QComboBox;
    choice_->addItem(tr("Yes or no"), static_cast<int>(QuestionKind::Flag));
    choice_->addItem(tr("One answer from a list"), static_cast<int>(QuestionKind::Single));
    choice_->addItem(tr("Any answers from a list"), static_cast<int>(QuestionKind::Multi));
    form_->addRow(tr("&Kind:"), choice_);
    addLines(tr("&Answers, one on each line:"), {});
    lines_->setEnabled(false);
    connect(choice_, &QComboBox::currentIndexChanged, this, [this](int at) {
        lines_->setEnabled(at > 0);
        check();
    });
    return tr(
        "Add a question. A short name is best, such as “Population”. Labels count as partial until they answer it.");
}

void AmendmentDialog::addName(const QString& label, const QString& text)
{
    name_ = new QLineEdit(text);
    name_->selectAll();
    form_->addRow(label, name_);
    connect(name_, &QLineEdit::textEdited, this, &AmendmentDialog::check);
}

void AmendmentDialog::addLines(const QString& label, const QString& text)
{
    lines_ = new QPlainTextEdit(text);
    lines_->setTabChangesFocus(true);
    lines_->setFixedHeight(7 * fontMetrics().lineSpacing());
    form_->addRow(label, lines_);
    connect(lines_, &QPlainTextEdit::textChanged, this, &AmendmentDialog::check);
}

void AmendmentDialog::addTargets(const Question& question)
{
    choice_ = new QComboBox;
    const auto offer = [this](const auto& items, const std::string& own) {
        for (const auto& item : items) {
            if (item.key != own && !item.past.isRetired)
                choice_->addItem(item.label, toQString(item.key));
        }
    };
    start_.answerClass.empty() ? offer(codebook().questions, question.key)
                               : offer(question.classes, start_.answerClass);
    form_->addRow(tr("&Into:"), choice_);
    connect(choice_, &QComboBox::currentIndexChanged, this, &AmendmentDialog::check);
}

void AmendmentDialog::addRecheck(const QString& label, bool isChecked)
{
    if (!inUse_)
        return;
    rechecks_ = new QCheckBox(label);
    rechecks_->setChecked(isChecked);
    form_->addRow(QString(), rechecks_);
    connect(rechecks_, &QCheckBox::toggled, this, &AmendmentDialog::check);
}

std::optional<Amendment> AmendmentDialog::typed() const
{
    using enum Amendment::Kind;
    Amendment amendment = start_;
    if (!start_.id.empty() || start_.kind == Retire)
        return amendment;
    if ((name_ && (name_->text().trimmed().isEmpty() || !name_->isModified())) ||
        (start_.kind == Define && !lines_->document()->isModified()))
        return std::nullopt;
    const bool isNewQuestion = start_.question.empty();
    const QString text = lines_ && lines_->isEnabled() ? lines_->toPlainText().trimmed() : QString();
    amendment.rechecks = rechecks_ && rechecks_->isChecked();
    if (start_.kind == SetShortcut)
        amendment.text = name_->text().toUpper();
    else if (name_)
        amendment.names = {Amendment::Name::typed(name_->text())};
    if (isNewQuestion)
        amendment.newKind = static_cast<QuestionKind>(choice_->currentData().toInt());
    if (start_.kind == Merge)
        amendment.names = {{choice_->currentData().toString().toStdString()}};
    if (isNewQuestion || start_.kind == Split) {
        for (const QString& line : text.split('\n')) {
            if (!line.trimmed().isEmpty())
                amendment.names.push_back(Amendment::Name::typed(line));
        }
        if (lines_->isEnabled() && amendment.names.size() < 2)
            return std::nullopt;
    } else if (lines_) {
        amendment.text = text;
    }
    return amendment;
}

void AmendmentDialog::check()
{
    result_.reset();
    checking_.cancel();
    const std::optional<Amendment> wanted = typed();
    acceptButton()->setEnabled(wanted.has_value());
    if (!wanted) {
        impact_->clear();
        return;
    }
    checking_.start(
        [draft = draft_, inUse = inUse_, wanted = *wanted](const Progress& progress) {
            const Amendment amendment = wanted.id.empty() ? draft->amended().prepared(wanted) : wanted;
            const auto next = std::make_shared<const AmendmentDraft>(draft->with(amendment));
            const QString impact = inUse ? impactOf(inUse->labels, *draft->amended().codebook,
                                                    *next->amended().codebook, amendment, progress)
                                               .summary(amendment)
                                         : QString();
            return std::pair(next, impact);
        },
        [this](const std::pair<DraftPtr, QString>& checked) {
            result_ = checked.first;
            impact_->show(checked.second, theme::Tone::Plain);
        },
        [this](const Error& error) {
            impact_->show(error.text(), theme::Tone::Warning);
            acceptButton()->setEnabled(false);
        });
}

void AmendmentDialog::accept()
{
    if (!result_)
        return;
    Q_EMIT amended(result_);
    FormDialog::accept();
}

} // namespace tiebreak
