#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

class TextLabel;

/// Opens, attaches and takes off the current record's PDF. It is shown at the full-text stage.
class FullTextBar : public QWidget {
    Q_OBJECT

public:
    FullTextBar(Session& session, const Menus& menus, QWidget* parent = nullptr);

    /// Attaches the file to the current record.
    void attach(const QString& path);

Q_SIGNALS:
    /// The message is empty once an attempt has succeeded.
    void failed(const QString& message);

private:
    void open();
    void refresh();

    Session& session_;
    TextLabel* state_;
    QAction* open_ = nullptr;
    QAction* attach_ = nullptr;
    QAction* detach_ = nullptr;
    QString folder_;
    Task finding_;
};

} // namespace tiebreak
