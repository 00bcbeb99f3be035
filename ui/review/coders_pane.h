#pragma once

#include "app/session/session.h"
#include "app/session/views/coders_sheet.h"

#include <QWidget>

namespace tiebreak {

class ReportView;

/// Shows the coders' answers side by side to an adjudicator. Clicking an answer copies it into the form.
class CodersPane : public QWidget {
    Q_OBJECT

public:
    explicit CodersPane(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    void take(const QModelIndex& cell);

    Session& session_;
    CodersSheet sheet_;
    ReportView* table_;
};

} // namespace tiebreak
