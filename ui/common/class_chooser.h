#pragma once

#include "app/query/catalog.h"

#include <QComboBox>

namespace tiebreak {

/// Chooses one class among those of all the questions that are asked.
class ClassChooser : public QComboBox {
    Q_OBJECT

public:
    explicit ClassChooser(QWidget* parent = nullptr);

    /// Fills the list, and keeps the current choice if that class is still in it.
    void list(const Snapshot& snapshot);
    Subject subject() const { return subjects_.empty() ? Subject{0, 0} : subjects_[currentIndex()]; }
    void choose(Subject subject);

private:
    std::vector<Subject> subjects_;
};

} // namespace tiebreak
