#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

namespace tiebreak {

class SheetView;

/// The actions on a record's text: fetching or correcting its abstract, and choosing the words to highlight. They are
/// in the Edit menu and in the text's own.
class TextActions : public QObject {
    Q_OBJECT

public:
    TextActions(Session& session, const Menus& menus, SheetView* text, QWidget* parent);

    /// Says how to get a missing abstract. It is empty if the review is read-only.
    QString hint() const;

private:
    void fetch();
    void showMenu(QPoint at);

    Session& session_;
    SheetView* text_;
    QAction* fetch_;
    QAction* write_;
    QAction* highlights_;
};

} // namespace tiebreak
