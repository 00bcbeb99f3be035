#pragma once

#include "app/analysis/disagreement/answers.h"
#include "app/base/task.h"

#include <QWidget>

namespace tiebreak {

/// One way of looking at two raters on one question. It computes only while it is in view.
class PairView : public QWidget {
    Q_OBJECT

public:
    struct Topic {
        RaterPair pair;
        QuestionIndex question = 0;
        Confusion confusion;
    };

    void setTopic(Topic topic);
    Task& task() { return task_; }

Q_SIGNALS:
    /// Emitted with a term to add to the query of the records that are being compared.
    void queryChosen(const QString& term);
    void failed(const QString& message);

protected:
    /// Called for a new topic, and by the view's own controls.
    virtual void refresh() = 0;
    const Topic& topic() const { return topic_; }
    const Question& question() const { return topic_.pair.codebook().questions[topic_.question]; }
    void showEvent(QShowEvent* event) override;

    /// Runs `work` in the background. Until it ends, the figures on screen are out of date, so clicks on them are
    /// ignored.
    template <typename Work, typename OnDone>
    void compute(const Work& work, OnDone onDone)
    {
        task_.start([work, pair = topic_.pair,
                     question = topic_.question](const Progress& progress) { return work(pair, question, progress); },
                    onDone, [this](const Error& error) { Q_EMIT failed(error.text()); });
    }
    void choose(const QString& term);
    /// Makes a count in a chart's table open its records, as a click on the chart does.
    void connectCards();

private:
    Topic topic_;
    bool isStale_ = false;
    Task task_;
};

} // namespace tiebreak
