#pragma once

#include "tests/support/sandbox.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTableView>

namespace tiebreak::test {

/// Operates a real window as a curator would, with key and mouse events.
class Driver {
public:
    explicit Driver(const QString& source = {}, const QString& curator = {});

    MainWindow& window() { return window_; }
    const MainWindow& window() const { return window_; }
    Session& session() const { return window_.workspace()->session(); }
    /// Waits until a source is open and nothing is under way.
    void settle() const;

    /// Keys go to whichever list, dialog or window has the keyboard focus.
    void press(const QKeySequence& key) const;
    /// A line break stands for Enter, and the character \033 for Escape.
    void type(const QString& text) const;
    /// These two do not wait for the work that a key starts.
    void pressAhead(const QKeySequence& key) const;
    void typeAhead(const QString& text) const;
    void search(const QString& query) const;
    void click(QWidget* widget, QPoint at = {}) const;
    /// Clicks the visible button whose text starts with `text`. If a dialog is open, it looks only there.
    void clickButton(const QString& text) const;
    /// Chooses an action from its menu.
    void choose(const QString& actionId) const;

    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        auto* widget = window_.findChild<Widget*>(name);
        if (!widget)
            qFatal("There is no widget %s", qPrintable(name));
        return widget;
    }

    QString text(const QString& name) const { return find<QLabel>(name)->text(); }
    QTableView* table() const { return find<QTableView>("records"); }
    QString cell(int row, const QString& heading) const;
    QString currentId() const;
    /// Returns the answer that the form shows for a question with a list of choices.
    QString picked(const QString& question) const;

private:
    QWindow* keyboardWindow() const;

    MainWindow window_;
};

} // namespace tiebreak::test
