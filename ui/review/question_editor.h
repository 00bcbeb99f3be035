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
    /// In a list that the curator was led to, Enter with nothing chosen saves, as it would without the list.
    enum class Opening : bool { Requested, LedTo };
    void openChoices(Opening opening = Opening::Requested);

Q_SIGNALS:
    /// An answer was given from the list of choices, which is now closed.
    void answered();
    void opened();

protected:
    void changeEvent(QEvent* event) override;

private:
    const Question& question() const { return session_.codebook().questions[index_]; }
    const Answer& answer() const { return session_.labeler.form().answer(index_); }
    Answer offerOf(TeacherIndex teacher) const;
    bool abstains(TeacherIndex teacher) const;
    std::vector<ChoicePopup::Choice> choices() const;
    QString keysHint() const;
    void pick(std::optional<ClassIndex> option);
    bool take(TeacherIndex teacher);

    Session& session_;
    QuestionIndex index_;
    const LabelActions& actions_;
    TextLabel* via_;
    TextLabel* inFile_;
    PickerButton* picker_ = nullptr;
    Segments* flag_ = nullptr;
    std::vector<QToolButton*> offers_;
};

} // namespace tiebreak
