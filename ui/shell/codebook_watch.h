#pragma once

#include "app/session/session.h"
#include "widgets/banner.h"

#include <QElapsedTimer>

namespace tiebreak {

/// Waits for a calm moment to put a changed codebook in force. That rebuilds every pane, which must not happen under
/// the curator's hands. It shows as a banner only if the moment is long in coming.
class CodebookWatch : public Banner {
    Q_OBJECT

public:
    CodebookWatch(Session& session, QWidget* workspace);

Q_SIGNALS:
    /// It is emitted once at most.
    void due();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followReview();
    bool isBusy() const;
    bool isTyping() const;
    void look(bool waitsForTyping);

    Session& session_;
    QTimer looking_;
    QElapsedTimer waiting_;
    QElapsedTimer sinceKey_;
};

} // namespace tiebreak
