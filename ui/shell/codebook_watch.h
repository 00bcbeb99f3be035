#pragma once

#include "app/session/session.h"
#include "widgets/banner.h"

#include <QElapsedTimer>

namespace tiebreak {

/// Waits until the curator pauses before a changed codebook is put in force, because that rebuilds every pane. The
/// banner appears only if the wait lasts several seconds.
class CodebookWatch : public Banner {
    Q_OBJECT

public:
    CodebookWatch(Session& session, QWidget* workspace);

Q_SIGNALS:
    /// Emitted, at most once, when the panes may be rebuilt.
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
