#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

class QueueBar;
class RecordTable;

/// The table, the record, its charts and the label panel.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session& session, const Menus& menus, QWidget* parent = nullptr);

    Rows selectedRows() const;
    /// Returns the list of queues, which the caller puts beside the search box.
    QWidget* queueChooser() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void labelSelection();

    Session& session_;
    RecordTable* table_;
    QueueBar* queue_;
};

} // namespace tiebreak
