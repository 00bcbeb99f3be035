#pragma once

#include "app/session/session.h"

#include <QWidget>

class QPushButton;

namespace tiebreak {

/// The base of the tabs that show figures, and of their steps. The Workspace connects a tab's two signals.
class TabPage : public QWidget {
    Q_OBJECT

public:
    explicit TabPage(Session& session, QWidget* parent = nullptr) : QWidget(parent), session_(session) {}

Q_SIGNALS:
    void failed(const QString& message);
    /// Emitted with a complete query for the records behind a clicked figure.
    void recordsRequested(const QString& query);

protected:
    Session& session() const { return session_; }
    /// Returns an error handler for a Task, which emits failed().
    Task::OnError onError();
    /// Makes a button that is disabled if the review is read-only.
    QPushButton* makeEditButton(const QString& text, const std::function<void()>& onClick);

private:
    Session& session_;
};

} // namespace tiebreak
