#pragma once

#include "app/session/navigator.h"
#include "app/session/views/completion.h"

#include <QCompleter>

class QLineEdit;
class QStandardItemModel;

namespace tiebreak {

/// Offers fields and values for the term at the cursor of a line edit.
class QueryCompleter : public QCompleter {
    Q_OBJECT

public:
    QueryCompleter(const Navigator& navigator, QLineEdit* edit);

    void offer();
    void dismiss();
    /// Inserts the highlighted completion, or the first if none is highlighted and `orFirst` is set. Returns whether it
    /// inserted one.
    bool take(bool orFirst);

private:
    void showOffers(Completions completions);
    void insert(int row);

    const Navigator& navigator_;
    QLineEdit* edit_;
    QStandardItemModel* items_;
    Completions shown_;
    Task finding_;
};

} // namespace tiebreak
