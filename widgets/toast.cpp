#include "widgets/toast.h"

#include <QEvent>

namespace tiebreak {

Toast::Toast(QWidget* host) : Banner(theme::Tone::Good, host)
{
    addDismissButton();
    lifetime_.setSingleShot(true);
    lifetime_.setInterval(std::chrono::seconds(7));
    connect(&lifetime_, &QTimer::timeout, this, &QWidget::hide);
    host->installEventFilter(this);
}

void Toast::announce(const QString& text)
{
    setMessage(text);
    show();
    raise();
    place();
    lifetime_.start();
}

bool Toast::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return Banner::eventFilter(watched, event);
}

void Toast::place()
{
    const int line = fontMetrics().height();
    const int width = std::min(fontMetrics().size(0, message()).width() + 8 * line, parentWidget()->width() - 2 * line);
    const int height = heightForWidth(width);
    setGeometry(line, parentWidget()->height() - height - 2 * line, width, height);
}

} // namespace tiebreak
