#pragma once

#include "app/codebook/codebook.h"

#include <QScrollArea>

namespace tiebreak {

/// Shows one question as a coder gets it, with its key, its answers and their definitions.
class FormPreview : public QScrollArea {
    Q_OBJECT

public:
    FormPreview();

    void showQuestion(const Codebook& codebook, const Guide& guide, QuestionIndex index);
};

} // namespace tiebreak
