#pragma once

#include "app/session/live_review.h"
#include "ui/common/form_dialog.h"

#include <QPointer>

class QPlainTextEdit;

namespace tiebreak {

/// A dialog that stays open until what was typed into it is stored in the review. Ctrl+Enter accepts it.
class StoringDialog : public FormDialog {
    Q_OBJECT

public:
    StoringDialog(LiveReview& review, const QString& title, QWidget* parent);

protected:
    /// Makes a box for several lines, which Tab leaves.
    static QPlainTextEdit* makeTextBox(const QString& text, int lineCount);

    template <ReviewCommand Command>
    void storeAndClose(Command command)
    {
        review_.submit(std::move(command), [self = QPointer(this)](bool isStored) {
            if (self && isStored)
                self->done(Accepted);
        });
    }

private:
    LiveReview& review_;
};

} // namespace tiebreak
