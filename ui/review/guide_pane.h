#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

class SheetView;

/// Shows the study's guidelines beside the form, and follows the question that is being answered.
class GuidePane : public QWidget {
    Q_OBJECT

public:
    /// The pane's actions belong to `page`, so that they work while the pane is hidden.
    GuidePane(Session& session, const Menus& menus, QWidget* page);

    QAction* toggle() const { return toggle_; }
    void showQuestion(QuestionIndex question);

Q_SIGNALS:
    void toggled();

private:
    void load();

    Session& session_;
    SheetView* sheet_;
    QAction* toggle_ = nullptr;
    std::optional<QuestionIndex> followed_;
};

} // namespace tiebreak
