#pragma once

#include "app/session/session.h"
#include "ui/shell/actions.h"

#include <QWidget>

namespace tiebreak {

class RecordTable;

/// The table, the record, its charts and the label panel.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session& session, const Menus& menus, QWidget* parent = nullptr);

    Rows selectedRows() const;

private:
    RecordTable* table_;
};

} // namespace tiebreak
