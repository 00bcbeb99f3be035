#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

class ChoiceButton;
class LabelActions;

/// A screener's decisions at the stage in view, each with one key.
class StagePanel : public QWidget {
    Q_OBJECT

public:
    StagePanel(Session& session, const Menus& menus, LabelActions& actions, QWidget* parent);

private:
    struct Choice {
        Stage stage = Stage::Abstract;
        Answers answers;
        QAction* action = nullptr;
        ChoiceButton* button = nullptr;
    };

    Stage stage() const { return stageAsked(session_.codebook(), session_.snapshot()->asked); }
    void addChoice(Stage stage, const ActionSpec& spec, const QString& text, const Answers& answers);
    void exclude();
    void refresh();

    Session& session_;
    LabelActions& actions_;
    StageQuestions questions_;
    QMenu* menu_;
    std::vector<Choice> choices_;
    /// These are shown only at full text.
    QWidget* reasonsHeading_ = nullptr;
    QAction* exclude_ = nullptr;
    QAction* notRetrieved_ = nullptr;
    ChoiceButton* notRetrievedButton_ = nullptr;
};

} // namespace tiebreak
