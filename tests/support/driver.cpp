#include "tests/support/driver.h"

#include "app/base/text.h"
#include "widgets/picker_button.h"

#include <QThreadPool>
#include <QWindow>

namespace tiebreak::test {

namespace {

/// Counts events from other threads. Polling the thread pool alone would miss work that ends between two polls.
struct ResultCounter : QObject {
    ResultCounter() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        count += event->type() == QEvent::FutureCallOut || event->type() == QEvent::MetaCall ? 1 : 0;
        return false;
    }

    int count = 0;
};

} // namespace

Driver::Driver(const QString& source, const QString& curator) : window_(curator)
{
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1366, 740);
    window_.show();
    if (!QTest::qWaitForWindowActive(&window_))
        qFatal("The window did not appear");
    if (!source.isEmpty()) {
        window_.open(source);
        settle();
    }
}

void Driver::settle() const
{
    ResultCounter results;
    const auto isQuiet = [&] {
        const bool isStoring =
            window_.workspace() && (!session().review.isIdle() || session().review.pool()->activeThreadCount() > 0);
        return std::exchange(results.count, 0) == 0 && !isStoring && Task::sharedPool().activeThreadCount() == 0;
    };
    // One task's result may start another, so the window must stay idle for several turns of the event loop.
    const QDeadlineTimer deadline(60000);
    for (int quietTurns = 0; quietTurns < 4 && !deadline.hasExpired(); quietTurns = isQuiet() ? quietTurns + 1 : 0) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThread::usleep(300);
    }
}

QWindow* Driver::keyboardWindow() const
{
    QWidget* top = QApplication::activeModalWidget();
    if (!top)
        top = const_cast<MainWindow*>(&window_);
    // There is no window manager to give the keyboard back after a dialog.
    if (!QApplication::activePopupWidget() && QApplication::activeWindow() != top) {
        top->activateWindow();
        QCoreApplication::processEvents();
    }
    return top->windowHandle();
}

void Driver::press(const QKeySequence& key) const
{
    pressAhead(key);
    settle();
}

void Driver::pressAhead(const QKeySequence& key) const
{
    QTest::keyClick(keyboardWindow(), key[0].key(), key[0].keyboardModifiers());
}

void Driver::type(const QString& text) const
{
    for (const QChar letter : text) {
        typeAhead(letter);
        settle();
    }
}

void Driver::typeAhead(const QString& text) const
{
    for (const QChar letter : text) {
        if (letter == u'\n')
            QTest::keyClick(keyboardWindow(), Qt::Key_Return);
        else if (letter == u'\033')
            QTest::keyClick(keyboardWindow(), Qt::Key_Escape);
        else
            QTest::keyClick(keyboardWindow(), letter.toLatin1());
    }
}

void Driver::search(const QString& query) const
{
    press(QKeySequence::Find);
    press(Qt::Key_Backspace);
    typeAhead(query + '\n');
    settle();
}

void Driver::click(QWidget* widget, QPoint at) const
{
    const QPoint point = widget->mapTo(widget->window(), at.isNull() ? widget->rect().center() : at);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void Driver::clickButton(const QString& text) const
{
    const QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window_;
    for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&').startsWith(text)) {
            click(button, QPoint(8, button->height() / 2));
            return;
        }
    }
    qFatal("There is no button %s", qPrintable(text));
}

void Driver::choose(const QString& actionId) const
{
    find<QAction>(actionId)->trigger();
    settle();
}

QString Driver::cell(int row, const QString& heading) const
{
    const QAbstractItemModel& model = *table()->model();
    for (int column = 0; column < model.columnCount(); ++column) {
        if (model.headerData(column, Qt::Horizontal, Qt::AccessibleTextRole) == heading)
            return model.index(row, column).data().toString();
    }
    return "no such column";
}

QString Driver::currentId() const
{
    const std::optional<Row> row = session().navigator.current();
    return row ? toQString(session().snapshot()->index->id(*row)) : QString();
}

QString Driver::picked(const QString& question) const
{
    return find("question." + question)->findChild<PickerButton*>()->value();
}

} // namespace tiebreak::test
