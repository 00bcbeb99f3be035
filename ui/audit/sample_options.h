#pragma once

#include "app/labels/snapshot.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace tiebreak {

/// What every new sample needs: a name, a number of coders and a seed.
class SampleOptions : public QWidget {
    Q_OBJECT

public:
    explicit SampleOptions(const Snapshot& snapshot, QWidget* parent = nullptr);

    /// Returns a sample with these options and no strata yet.
    Sample design() const;

Q_SIGNALS:
    void changed();

private:
    QLineEdit* name_;
    QSpinBox* coders_;
    QSpinBox* seed_;
};

} // namespace tiebreak
