#pragma once

#include "app/analysis/evaluation/evaluation.h"

#include <QWidget>

class QComboBox;

namespace tiebreak {

/// Chooses the question to evaluate, and whose answers are the truth.
class EvaluationChooser : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationChooser(const Snapshot& snapshot);

    /// Lists the raters that the snapshot has, and keeps the choice.
    void listTruths(const Snapshot& snapshot);
    Subject subject() const;
    Rater truth(const Snapshot& snapshot) const;

Q_SIGNALS:
    void changed();

private:
    std::vector<Subject> subjects_;
    QComboBox* subject_;
    QComboBox* truth_;
};

} // namespace tiebreak
