#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

/// The curator's presets, each of which fills in several answers with one key. It takes no room while there are none.
class PresetList : public QWidget {
    Q_OBJECT

public:
    PresetList(Session& session, const Menus& menus, QWidget* parent);

Q_SIGNALS:
    void applied();

private:
    void list();
    void enable();
    void saveForm();

    Session& session_;
    QMenu* menu_;
    MenuSection presets_;
    QMenu* removals_;
    QAction* save_ = nullptr;
    /// Each holds one preset's button, and owns its actions.
    QList<QWidget*> holders_;
    QList<QAction*> uses_;
};

} // namespace tiebreak
