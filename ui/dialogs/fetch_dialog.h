#pragma once

#include "app/session/session.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QLineEdit;

namespace tiebreak {

class TextLabel;

/// Says what a fetch of abstracts would send and to whom, and starts it if the curator agrees.
class FetchDialog : public FormDialog {
    Q_OBJECT

public:
    FetchDialog(Session& session, OpenAlexAccess access, QWidget* parent);

    void accept() override;

private:
    using FindRows = std::function<Rows(const Progress&)>;

    void listScopes();
    void plan();
    void showPlan();

    Session& session_;
    SnapshotPtr snapshot_;
    OpenAlexAccess access_;
    /// Holds one function for each item of `scope_`.
    std::vector<FindRows> scopes_;
    std::optional<AbstractPlan> plan_;
    Task planning_;
    QComboBox* scope_;
    QLineEdit* key_;
    TextLabel* notice_;
};

} // namespace tiebreak
