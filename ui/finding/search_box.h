#pragma once

#include "app/session/navigator.h"

#include <QLineEdit>
#include <QTimer>

namespace tiebreak {

class QueryCompleter;
class TextLabel;

/// The query of the view: searched as it is typed, with its errors shown in place.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Navigator& navigator, QWidget* parent = nullptr);

    void begin();

Q_SIGNALS:
    /// The curator is done here, and the keys should go back to the records.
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
    /// The query that this spell of typing last brought up.
    std::optional<QString> typed_;
    bool isLeaving_ = false;
};

} // namespace tiebreak
