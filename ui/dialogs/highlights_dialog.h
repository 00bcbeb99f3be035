#pragma once

#include "ui/common/storing_dialog.h"

class QLineEdit;

namespace tiebreak {

/// Edits the lists of words that are always highlighted.
class HighlightsDialog : public StoringDialog {
    Q_OBJECT

public:
    HighlightsDialog(LiveReview& review, QWidget* parent);

    void accept() override;

private:
    struct ListEditor {
        HighlightColor color = HighlightColor::Green;
        QLineEdit* label = nullptr;
        QPlainTextEdit* words = nullptr;
    };

    Guide guide_;
    std::vector<ListEditor> editors_;
};

} // namespace tiebreak
