#pragma once

#include "app/session/session.h"
#include "ui/common/storing_dialog.h"

namespace tiebreak {

/// Lets the curator paste or correct a record's abstract.
class AbstractDialog : public StoringDialog {
    Q_OBJECT

public:
    AbstractDialog(Session& session, Row row, QWidget* parent);

    void accept() override;

private:
    RecordIdentity record_;
    std::string curator_;
    QPlainTextEdit* text_;
};

} // namespace tiebreak
