#pragma once

#include "app/session/session.h"
#include "widgets/choice_popup.h"

class QToolButton;

namespace tiebreak {

class LabelActions;
class PickerButton;
class Segments;

/// One question of the form, with the teachers' answers offered under it.
class QuestionEditor : public QWidget {
    Q_OBJECT

public:
    QuestionEditor(Session& session, QuestionIndex index, const LabelActions& actions, QWidget* parent = nullptr);

    void refresh();
    /// Responds to the question's key: toggles a flag, or opens the list of choices for any other question.
    void activate();
    void openChoices();

Q_SIGNALS:
    /// An answer was given from the list of choices, which is now closed.
    void answered();

protected:
    void changeEvent(QEvent* event) override;

private:
    const Question& question() const { return session_.codebook().questions[index_]; }
    const Answer& answer() const { return session_.labeler.form().answer(index_); }
    Answer offerOf(TeacherIndex teacher) const;
    /// Returns the classes that a curator can pick. An empty optional is the choice "none of these".
    std::vector<std::optional<ClassIndex>> options() const;
    std::vector<ChoicePopup::Choice> choices() const;
    QString keysHint() const;
    void pick(std::optional<ClassIndex> option);
    bool take(TeacherIndex teacher);

    Session& session_;
    QuestionIndex index_;
    TextLabel* via_;
    PickerButton* picker_ = nullptr;
    Segments* flag_ = nullptr;
    std::vector<QToolButton*> offers_;
};

} // namespace tiebreak
