#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"
#include "widgets/banner.h"

namespace tiebreak {

/// The menu for blind work and adjudication, and the banner that says which is on.
class ModeBar : public Banner {
    Q_OBJECT

public:
    ModeBar(Session& session, const Menus& menus, QWidget* parent = nullptr);

    QMenu* menu() const { return menu_; }

Q_SIGNALS:
    void modeRequested(tiebreak::Mode mode, const tiebreak::ViewSpec& view);

private:
    void request(Mode mode);
    void refresh();

    Session& session_;
    QMenu* menu_;
    QPushButton* restoreOrder_;
};

} // namespace tiebreak
