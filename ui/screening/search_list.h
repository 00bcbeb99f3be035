#pragma once

#include "app/base/task.h"
#include "app/screening/searches.h"

#include <QWidget>

class QTableWidget;

namespace tiebreak {

class Banner;

/// The exports that are about to be added. It reads each, counts it, and lets the user name its database.
class SearchList : public QWidget {
    Q_OBJECT

public:
    /// `review` is null for a review that has yet to be made.
    explicit SearchList(SnapshotPtr review, QWidget* parent = nullptr);

    void add(const QStringList& paths);
    void browse();
    std::vector<NewSearch> searches() const;
    bool isReady() const { return !searches_.empty() && !reading_.isRunning(); }

Q_SIGNALS:
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void readNext();
    void list(const NewSearch& search);
    void complain(const QString& text);

    SnapshotPtr review_;
    std::vector<NewSearch> searches_;
    QStringList waiting_;
    QTableWidget* table_;
    Banner* complaints_;
    Task reading_;
};

} // namespace tiebreak
