#pragma once

#include "app/analysis/disagreement/answers.h"
#include "ui/reports/lazy_view.h"

namespace tiebreak {

/// The base of the Disagreement tab's views, each of which compares two raters on one question.
class PairView : public LazyView {
    Q_OBJECT

public:
    struct Topic {
        RaterPair pair;
        QuestionIndex question = 0;
        Confusion confusion;
    };

    void setTopic(Topic topic)
    {
        topic_ = std::move(topic);
        invalidate();
    }

protected:
    const Topic& topic() const { return topic_; }
    const Question& question() const { return topic_.pair.codebook().questions[topic_.question]; }

    template <typename Work, typename OnDone>
    void compute(const Work& work, OnDone onDone)
    {
        start([work, pair = topic_.pair,
               question = topic_.question](const Progress& progress) { return work(pair, question, progress); },
              std::move(onDone));
    }

private:
    Topic topic_;
};

} // namespace tiebreak
