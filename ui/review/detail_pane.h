#pragma once

#include "app/session/session.h"
#include "app/session/views/record_sheet.h"
#include "ui/common/actions.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace tiebreak {

class SheetView;
class TextActions;

/// Shows the current record in three tabs: its text, its label history and its raw JSON.
class DetailPane : public QTabWidget {
    Q_OBJECT

public:
    DetailPane(Session& session, const Menus& menus, QWidget* parent = nullptr);

private:
    void load();
    void loadHistory();
    void showSheet(RecordSheet sheet);
    void toggle(QWidget* page);
    void addTextSizeMenu(const MenuSection& section);
    void applyTextSize();

    Session& session_;
    Task loading_;
    Task loadingHistory_;
    std::optional<Row> shownRow_;
    RecordSheet sheet_;
    bool hasAskedForRefresh_ = false;
    SheetView* record_;
    SheetView* history_;
    QPlainTextEdit* raw_;
    QAction* openLink_;
    TextActions* textActions_;
};

} // namespace tiebreak
