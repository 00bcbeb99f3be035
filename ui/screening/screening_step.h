#pragma once

#include "app/session/session.h"
#include "app/session/views/screening_state.h"

#include <QWidget>

class QPushButton;

namespace tiebreak {

class ReportView;

/// One page of the Screening tab.
class ScreeningStep : public QWidget {
    Q_OBJECT

public:
    struct Status {
        QString text;
        bool isDone = false;
    };

    explicit ScreeningStep(Session& session) : session_(session) {}

    virtual QString name() const = 0;
    /// Shows the state, and returns what it means for this step.
    virtual Status showState(const ScreeningStatePtr& state) = 0;

Q_SIGNALS:
    void informed(const QString& message);
    void failed(const QString& message);
    void recordsRequested(const QString& query);

protected:
    Session& session() const { return session_; }
    Task::OnError onError();
    QPushButton* makeButton(const QString& text, const std::function<void()>& onClick, bool changesReview = true);
    /// Makes a table whose counts lead to their records.
    ReportView* makeTable(const QString& name, const QString& placeholder = {});
    void arrange(const QString& explanation, QLayout* buttons, QWidget* content);

private:
    Session& session_;
};

} // namespace tiebreak
