#pragma once

#include "app/base/task.h"

#include <QWidget>

namespace tiebreak {

/// A pane of figures that computes only while it is in view.
class LazyView : public QWidget {
    Q_OBJECT

public:
    Task& task() { return task_; }

Q_SIGNALS:
    /// Emitted with a term to add to the query of the records behind the figures.
    void queryChosen(const QString& term);
    void failed(const QString& message);

protected:
    /// Called after invalidate(), and by the view's own controls.
    virtual void refresh() = 0;
    /// Refreshes the view now, or when it is next shown.
    void invalidate();
    void showEvent(QShowEvent* event) override;

    /// Runs `work` in the background. Until it ends, the figures on screen are out of date, so clicks on them are
    /// ignored.
    template <typename Work, typename OnDone>
    void start(Work work, OnDone onDone)
    {
        task_.start(std::move(work), std::move(onDone), [this](const Error& error) { Q_EMIT failed(error.text()); });
    }
    void choose(const QString& term);
    /// Makes a count in a chart's table open its records, as a click on the chart does.
    void connectCards();

private:
    bool isStale_ = false;
    Task task_;
};

} // namespace tiebreak
