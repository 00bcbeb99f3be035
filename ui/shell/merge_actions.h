#pragma once

#include "app/session/review_task.h"
#include "app/session/session.h"
#include "ui/common/actions.h"

namespace tiebreak {

/// Merges a colleague's labels, and takes a merge back.
class MergeActions : public QObject {
    Q_OBJECT

public:
    MergeActions(Session& session, const Menus& menus, QWidget* workspace);

    void browse();
    void merge(const QString& path);
    void offerToUndo();

Q_SIGNALS:
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    Session& session_;
    QWidget* workspace_;
    ReviewTask undoing_;
};

} // namespace tiebreak
