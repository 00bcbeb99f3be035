#pragma once

#include "app/session/navigator.h"

#include <QLineEdit>
#include <QTimer>

namespace tiebreak {

class QueryCompleter;
class TextLabel;

/// Edits the view's query. It searches as the curator types, and shows errors inside the box.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Navigator& navigator, QWidget* parent = nullptr);

    void begin();

Q_SIGNALS:
    /// Emitted when the search is finished and the keyboard focus should return to the records.
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void spellOutIdentifiers();
    void search();
    void showView();
    void showError(const QString& cause, TextSpan span);
    void placeError();

    Navigator& navigator_;
    TextLabel* error_;
    QueryCompleter* completer_;
    QTimer pause_;
    /// The last query that was run while the curator was still typing. The next one replaces it in the history of
    /// views.
    std::optional<QString> typed_;
    bool isLeaving_ = false;
};

} // namespace tiebreak
