#include "ui/review/label_actions.h"

#include "app/base/text.h"
#include "app/codebook/shortcuts.h"
#include "ui/common/preferences.h"
#include "ui/common/questions_dialog.h"
#include "widgets/plain_text.h"

namespace tiebreak {

LabelActions::LabelActions(Session& session, const Menus& menus, std::function<bool()> isInBulk, QWidget* parent)
    : QObject(parent), session_(session), isInBulk_(std::move(isInBulk))
{
    Labeler* labeler = &session.labeler;
    undo_ = addAction(menus.edit, this, {"edit.undo", tr("&Undo"), QKeySequence::Undo}, [=] { labeler->undo(); });
    redo_ = addAction(menus.edit, this, {"edit.redo", tr("&Redo"), tr("Ctrl+Shift+Z"), tr("Ctrl+Y")},
                      [=] { labeler->redo(); });
    addSeparator(menus.edit);

    QMenu* menu = menus.label;
    save = addAction(menu, this, {"label.save", tr("Save and &Next"), Qt::Key_Return}, [=] { labeler->saveAndGoOn(); });
    skip = addAction(menu, this, {"label.skip", tr("&Skip"), Qt::Key_S}, [=] { labeler->skip(); });
    later = addAction(menu, this, {"label.later", tr("Mark for &Later"), Qt::Key_L}, [=] { labeler->toggleLater(); });
    unresolved = addAction(menu, this, {"label.unresolved", tr("Mark as &Unresolved"), Qt::Key_U},
                           [=] { labeler->markUnresolved(); });
    later->setVisible(session.mode() != Mode::Adjudicating);
    unresolved->setVisible(!later->isVisible());
    back = addAction(menu, this, {"label.back", tr("Go &Back"), Qt::Key_B}, [this] { session_.navigator.goBack(); });
    addSeparator(menu);
    if (session.mode() == Mode::Adjudicating && !hasStagePanel())
        addCoderActions(menu);
    else if (session.codebook().teachers.empty() && !hasStagePanel())
        addChoiceActions(menu);
    addAnswerActions(menu);
    confidence = addAction(menu, this, {"label.confidence", tr("Change Con&fidence"), Qt::Key_F}, [=] {
        const int level = static_cast<int>(labeler->form().confidence.value_or(Confidence::Medium));
        labeler->setConfidence(static_cast<Confidence>((level + 1) % 3));
    });
    note = addAction(menu, this, {"label.note", tr("Write a No&te"), Qt::Key_N}, [this] { Q_EMIT noteRequested(); });
    addSeparator(menu);
    revert_ = addAction(menu, this, {"label.revert", tr("&Discard the Draft")}, [=] { labeler->revert(); });
    remove_ = addAction(menu, this, {"label.remove", tr("&Remove My Label")}, [=] { labeler->removeLabel(); });
    addAction(menu, this, {"label.questions", tr("&Questions to Ask…")}, [this, parent] {
        chooseQuestions(session_.review, session_.review.codedSample(), parent);
    })->setEnabled(session.review.isWritable() && !session.codebook().screening);
    oneKey_ = addAction(menu, this, {"label.one_key", tr("Save on &One Key")},
                        [this] { preferences::setSavesOnOneKey(oneKey_->isChecked()); });
    oneKey_->setCheckable(true);
    oneKey_->setChecked(preferences::savesOnOneKey());

    connect(labeler, &Labeler::formChanged, this, &LabelActions::refresh);
    refresh();
}

void LabelActions::addCoderActions(QMenu* menu)
{
    // In a team, a coder's first label may arrive at any moment.
    auto coders = std::ranges::count(session_.snapshot()->raters(), RaterKind::Curator, &Rater::kind);
    for (const Assignment& assignment : session_.snapshot()->assignments)
        coders = std::max(coders, std::ssize(assignment.coders));
    for (int number = 1; number <= std::min<std::ptrdiff_t>(coders, 9); ++number) {
        addAction(menu, this,
                  {QString("label.take.%1").arg(number), tr("Take the Answers of Coder %1").arg(number),
                   QString::number(number)},
                  [this, number] { session_.labeler.takeCoder(number - 1); });
    }
}

void LabelActions::addChoiceActions(QMenu* menu)
{
    auto* submenu = new QMenu(tr("Numbered &Choices"), qobject_cast<QWidget*>(parent()));
    menu->addMenu(submenu);
    for (std::size_t key = 0; key < Prompt::keyCount; ++key) {
        const QKeySequence sign = QString(QLatin1Char(Prompt::keys[key]));
        // On AZERTY, the key after 0 types a parenthesis.
        choices.push_back(addAction(submenu, this,
                                    {QString("label.choice.%1").arg(key + 1), tr("Choice %1").arg(key + 1), sign,
                                     Prompt::keys[key] == '-' ? QKeySequence(Qt::Key_ParenRight) : QKeySequence()},
                                    [this, key] { choose(key); }));
    }
}

void LabelActions::choose(std::size_t key)
{
    const Prompt prompt = nextPrompt(*session_.snapshot(), session_.labeler.form()).value_or(Prompt());
    if (const auto choice = std::ranges::find(prompt.choices, key, &Prompt::Choice::key);
        choice != prompt.choices.end())
        answerByKey(choice->answers);
}

void LabelActions::answerByKey(const Answers& answers)
{
    if (oneKey_->isChecked() && !isInBulk_())
        session_.labeler.decide(answers);
    else
        session_.labeler.give(answers);
}

void LabelActions::addAnswerActions(QMenu* menu)
{
    const Codebook& codebook = session_.codebook();
    constexpr TeacherIndex digitCount = 9;
    for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
        const QKeySequence key = teacher < digitCount ? QKeySequence(QString::number(teacher + 1)) : QKeySequence();
        teachers.push_back(
            addAction(menu, this,
                      {QString("label.take.%1").arg(teacher + 1),
                       tr("Take the Answers of %1").arg(withoutMnemonics(codebook.teachers[teacher].label)), key},
                      [this, teacher] {
                          if (session_.navigator.mistakes())
                              session_.labeler.settleMistake(teacher);
                          else
                              session_.labeler.takeTeacher(teacher);
                      }));
    }
    consensus = addAction(menu, this, {"label.consensus", tr("Take What the Teachers &Agree On"), Qt::Key_A}, [this] {
        session_.labeler.takeConsensus();
        Q_EMIT consensusTaken();
    });
    consensus->setVisible(codebook.teachers.size() > 1);
    keep = addAction(
        menu, this,
        {"label.keep", tr("&Keep the Reference Label"), codebook.teachers.empty() ? QKeySequence() : Qt::Key_0},
        [this] { session_.labeler.settleMistake({}); });
    addSeparator(menu);

    if (const QuestionIndex first = codebook.displayOrder.front();
        codebook.questions[first].kind == QuestionKind::Flag && !hasStagePanel()) {
        const QString label = withoutMnemonics(codebook.questions[first].label);
        verdicts.resize(2);
        const auto verdict = [this, first](ClassIndex chosen) {
            return [=, this] {
                if (session_.snapshot()->asked[first])
                    answerByKey({{first, Answer::only(2, chosen)}});
                else
                    session_.labeler.pickClass(first, chosen);
            };
        };
        verdicts[flagYes] = addAction(menu, this, {"label.yes", tr("%1: Yes").arg(label), Qt::Key_Y}, verdict(flagYes));
        verdicts[flagNo] = addAction(menu, this, {"label.no", tr("%1: No").arg(label), Qt::Key_X}, verdict(flagNo));
    }
    const QStringList keys = shortcutsOf(codebook);
    questions.resize(codebook.questions.size());
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        questions[index] = addAction(menu, this,
                                     {"label.question." + toQString(question.key), withoutMnemonics(question.label),
                                      QKeySequence(keys[static_cast<qsizetype>(index)])},
                                     [this, index] { Q_EMIT questionRequested(index); });
        questions[index]->setVisible(!question.past.isRetired && !isOnStagePanel(index));
    }
}

bool LabelActions::hasStagePanel() const
{
    return session_.codebook().screening.has_value();
}

bool LabelActions::isOnStagePanel(QuestionIndex question) const
{
    if (!hasStagePanel())
        return false;
    const auto [abstract, maybe, fullText, reason] = session_.codebook().screening.value();
    const bool hasKeysForAll = optionsOf(session_.codebook().questions[reason]).size() <= Prompt::keyCount;
    return question == abstract || question == maybe || question == fullText || (question == reason && hasKeysForAll);
}

void LabelActions::addSeparator(QMenu* menu)
{
    menu->addSeparator()->setParent(this);
}

void LabelActions::refresh()
{
    const Labeler& labeler = session_.labeler;
    for (QAction* action : {save, later, unresolved, consensus, confidence, note})
        action->setEnabled(labeler.canEdit());
    keep->setVisible(session_.navigator.mistakes().has_value());
    keep->setEnabled(keep->isVisible() && labeler.canEdit());
    for (const auto& group : {teachers, verdicts, choices}) {
        for (QAction* action : group)
            action->setEnabled(labeler.canEdit());
    }
    const Asked& asked = session_.snapshot()->asked;
    for (QuestionIndex index = 0; index < questions.size(); ++index)
        questions[index]->setEnabled(
            labeler.canEdit() && asked[index] &&
            (labeler.isReasonForPrevious(index) || applies(session_.codebook(), labeler.form(), index)));
    oneKey_->setVisible(labeler.needsOneAnswer());
    undo_->setEnabled(labeler.canUndo());
    redo_->setEnabled(labeler.canRedo());
    revert_->setEnabled(labeler.canEdit() && labeler.isDraft());
    remove_->setEnabled(labeler.canEdit() && labeler.saved());
}

} // namespace tiebreak
