#pragma once

#include "app/session/navigator.h"
#include "ui/common/form_dialog.h"

class QPlainTextEdit;

namespace tiebreak {

class TextLabel;

/// Goes to one record by its id or DOI, or shows all those of a pasted list.
class IdDialog : public FormDialog {
    Q_OBJECT

public:
    IdDialog(Navigator& navigator, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Found {
        QString query;
        Rows rows;
        QStringList unknown;
    };

    void find();
    void showFound(Found found);

    Navigator& navigator_;
    Task finding_;
    Found found_;
    bool acceptsWhenFound_ = false;
    QPlainTextEdit* text_;
    TextLabel* outcome_;
};

} // namespace tiebreak
