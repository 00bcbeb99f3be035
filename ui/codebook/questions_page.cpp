#include "ui/codebook/questions_page.h"

#include "app/codebook/shortcuts.h"
#include "ui/codebook/form_preview.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace tiebreak {
namespace {

constexpr int questionRole = Qt::UserRole;

void markRetired(QTreeWidgetItem& item, const Past& past)
{
    if (!past.isRetired)
        return;
    QFont font = item.font(0);
    font.setStrikeOut(true);
    item.setFont(0, font);
    item.setText(2, QuestionsPage::tr("Retired"));
}

} // namespace

QuestionsPage::QuestionsPage() : tree_(new QTreeWidget), preview_(new FormPreview)
{
    using enum Amendment::Kind;
    tree_->setObjectName("codebook.tree");
    tree_->setAccessibleName(tr("Questions and answers"));
    tree_->setHeaderLabels({tr("Questions and answers"), tr("Key"), tr("Definition")});
    tree_->setUniformRowHeights(true);
    tree_->setColumnWidth(0, 14 * fontMetrics().height());
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QPushButton* addQuestion = makeButton(tr("&Add a Question…"), this, [this] { Q_EMIT amendmentRequested({}); });
    setLayout(
        column({row({Grow{tree_, 3}, Grow{preview_, 2}}),
                row({addQuestion, makeAmendButton(tr("Add an Ans&wer…"), Add), 12,
                     makeAmendButton(tr("&Rename…"), Rename), makeAmendButton(tr("De&fine…"), Define),
                     makeAmendButton(tr("&Merge…"), Merge), makeAmendButton(tr("S&plit…"), Split),
                     makeAmendButton(tr("Re&tire…"), Retire), makeAmendButton(tr("&Key…"), SetShortcut), Stretch{}})},
               6, {8, 8, 8, 8}));
    connect(tree_, &QTreeWidget::currentItemChanged, this, &QuestionsPage::followChoice);
    setFocusProxy(tree_);
    followChoice();
}

QPushButton* QuestionsPage::makeAmendButton(const QString& text, Amendment::Kind kind)
{
    QPushButton* button = makeButton(text, this, [this, kind] {
        const Subject subject = chosen().value();
        const Question& question = codebook_->questions[subject.question];
        Amendment start{.kind = kind, .question = question.key};
        if (subject.classIndex && kind != Amendment::Kind::Add && kind != Amendment::Kind::SetShortcut) {
            start.answerClass = question.classes[*subject.classIndex].key;
            if (kind == Amendment::Kind::Define)
                start.text = definitionOf(*codebook_, guide_, subject.question, *subject.classIndex);
        }
        Q_EMIT amendmentRequested(start);
    });
    return buttons_[kind] = button;
}

void QuestionsPage::hideChangesToOldLabels()
{
    buttons_[Amendment::Kind::Split]->hide();
    buttons_[Amendment::Kind::Retire]->hide();
}

std::optional<Subject> QuestionsPage::chosen() const
{
    const QTreeWidgetItem* item = tree_->currentItem();
    if (!item)
        return std::nullopt;
    const QTreeWidgetItem* question = item->parent() ? item->parent() : item;
    return Subject{question->data(0, questionRole).toULongLong(),
                   item->parent() ? std::optional<ClassIndex>(tree_->currentIndex().row()) : std::nullopt};
}

void QuestionsPage::showCodebook(CodebookPtr codebook, const Guide* editedGuide)
{
    const std::optional<Subject> before = chosen();
    const CodebookPtr old = std::exchange(codebook_, std::move(codebook));
    guide_ = editedGuide ? inCurrentNames(*codebook_, *editedGuide) : codebook_->guide;
    Subject wanted{codebook_->displayOrder.front()};
    if (before && codebook_->questions.size() > old->questions.size()) {
        wanted = {codebook_->questions.size() - 1};
    } else if (const auto kept = before ? codebook_->findQuestion(old->questions[before->question].key) : std::nullopt;
               before && kept) {
        wanted = {*kept};
        if (before->classIndex)
            wanted.classIndex = codebook_->questions[*kept].findClass(
                old->questions[before->question].classes[*before->classIndex].key);
    }

    const QSignalBlocker blocker(tree_);
    const QStringList keys = shortcutsOf(*codebook_);
    tree_->clear();
    for (const QuestionIndex index : codebook_->displayOrder) {
        const Question& question = codebook_->questions[index];
        auto* parent = new QTreeWidgetItem(
            tree_, {question.label, keys[static_cast<qsizetype>(index)], question.help.simplified()});
        parent->setData(0, questionRole, static_cast<qulonglong>(index));
        QFont bold = font();
        bold.setBold(true);
        parent->setFont(0, bold);
        markRetired(*parent, question.past);
        for (ClassIndex at = 0; at < question.classes.size(); ++at)
            markRetired(
                *new QTreeWidgetItem(
                    parent, {question.classes[at].label, {}, definitionOf(*codebook_, guide_, index, at).simplified()}),
                question.classes[at].past);
        if (index == wanted.question) {
            parent->setExpanded(true);
            tree_->setCurrentItem(wanted.classIndex ? parent->child(static_cast<int>(*wanted.classIndex)) : parent);
        }
    }
    tree_->scrollToItem(tree_->currentItem());
    followChoice();
}

void QuestionsPage::followChoice()
{
    using enum Amendment::Kind;
    const std::optional<Subject> subject = chosen();
    for (const auto& [kind, button] : buttons_)
        button->setEnabled(subject.has_value());
    if (!subject)
        return;
    const Question& question = codebook_->questions[subject->question];
    const bool isFlag = question.kind == QuestionKind::Flag;
    const bool isRetired =
        subject->classIndex ? question.classes[*subject->classIndex].past.isRetired : question.past.isRetired;
    buttons_[Add]->setEnabled(!isFlag);
    for (const Amendment::Kind kind : {Rename, Merge, Split, Retire})
        buttons_[kind]->setEnabled(!(isFlag && subject->classIndex) && !(kind == Retire && isRetired));
    preview_->showQuestion(*codebook_, guide_, subject->question);
}

} // namespace tiebreak
