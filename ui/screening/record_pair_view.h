#pragma once

#include "app/session/views/pair_sheet.h"

#include <QTextBrowser>

namespace tiebreak {

/// Shows two records side by side, and marks the words in which they differ.
class RecordPairView : public QTextBrowser {
    Q_OBJECT

public:
    explicit RecordPairView(QWidget* parent = nullptr);

    void setSheet(PairSheet sheet);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();

    PairSheet sheet_;
};

} // namespace tiebreak
