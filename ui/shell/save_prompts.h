#pragma once

#include "app/session/session.h"
#include "ui/common/file_task.h"

#include <QWidget>

namespace tiebreak {

/// Asks the curator before labels are first written into the source, and before closing with unwritten ones.
class SavePrompts : public QObject {
    Q_OBJECT

public:
    SavePrompts(Session& session, QWidget* parent);

    /// Calls `then` once every change is stored, and the labels are written back or the curator has said not to.
    void settle(bool isWritingFile, std::function<void()> then, bool willReopen = false);
    void workOnCopy();
    Task& copying() { return copying_; }

Q_SIGNALS:
    void movedTo(const QString& source);
    void failed(const QString& message);

private:
    void askForConsent();
    void goOnSettling();
    void askBeforeClosing();
    void copyTo(const QString& target);

    Session& session_;
    QWidget* parent_;
    FileTask copying_{this};
    std::function<void()> whenSettled_;
    /// Labels that are not yet written need no question if the same source is about to be opened again.
    bool willReopen_ = false;
    bool isAsking_ = false;
};

} // namespace tiebreak
