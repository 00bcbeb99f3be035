#pragma once

#include "app/session/navigator.h"

#include <QWidget>

class QComboBox;

namespace tiebreak {

class LabelActions;
class TextLabel;

/// In a queue of a teacher's mistakes, says who answers what, and offers one key for each side. Hidden otherwise.
class MistakeBar : public QWidget {
    Q_OBJECT

public:
    MistakeBar(Navigator& navigator, const LabelActions& actions, QWidget* parent = nullptr);

private:
    void refresh();
    void changeQuestion();

    Navigator& navigator_;
    QComboBox* question_;
    TextLabel* reason_;
    TextLabel* explanation_;
    /// Holds one button for each teacher. Only the button of the queue's teacher is shown.
    std::vector<QWidget*> sideButtons_;
};

} // namespace tiebreak
