#pragma once

#include "app/session/session.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QLineEdit;

namespace tiebreak {

class TextLabel;

/// Shares the review through a team's database, or joins the review that is there.
class ConnectDialog : public FormDialog {
    Q_OBJECT

public:
    ConnectDialog(Session& session, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    /// `isNewcomer` is false for the one who starts the shared review, and for one who was in it already.
    void joined(const QString& news, bool isNewcomer);

private:
    struct Attempt {
        JoinPlan plan;
        /// Empty if the attempt stopped at a warning.
        std::optional<SyncOutcome> outcome;
    };

    void takeAttempt(const Attempt& attempt, const DatabaseAddress& address, bool wasInTeam);

    Session& session_;
    QLineEdit* address_;
    QLineEdit* password_;
    QCheckBox* remembers_;
    QLineEdit* name_;
    TextLabel* verdict_;
    bool isWarned_ = false;
    Task connecting_;
};

} // namespace tiebreak
