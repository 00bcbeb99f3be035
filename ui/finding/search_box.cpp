#include "ui/finding/search_box.h"

#include "app/query/identifiers.h"
#include "ui/finding/query_completer.h"
#include "widgets/keys.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextCharFormat>

namespace tiebreak {

SearchBox::SearchBox(Navigator& navigator, QWidget* parent)
    : QLineEdit(parent),
      navigator_(navigator),
      error_(new TextLabel({}, theme::Tone::Danger, this)),
      completer_(new QueryCompleter(navigator, this))
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search (Ctrl+F): words, an id, year>=2020, is:unlabeled, gap>0.5 … F1 for more"));
    setClearButtonEnabled(true);
    setMaxLength(std::numeric_limits<int>::max());
    error_->setObjectName("search.error");

    error_->setAttribute(Qt::WA_TransparentForMouseEvents);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, [this] {
        // Wait while a field's name is being completed, as searching for it as a word would find nothing.
        const QString lastTerm = text().section(' ', -1);
        if (!completer_->popup()->isVisible() || !lastTerm.contains('@') || lastTerm.contains(':'))
            search();
    });
    connect(this, &QLineEdit::textEdited, this, [this] {
        isLeaving_ = false;
        showError({}, {});
        pause_.start();
        completer_->offer();
    });
    connect(&navigator_, &Navigator::viewChanged, this, &SearchBox::showView);
    connect(&navigator_, &Navigator::queryRefused, this, [this](const QString& cause, TextSpan span) {
        isLeaving_ = false;
        showError(cause, span);
    });
}

void SearchBox::begin()
{
    setFocus();
    selectAll();
}

bool SearchBox::event(QEvent* event)
{
    if (pressedKey(*event) == Qt::Key_Tab && completer_->take(true)) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    event->accept();
    if (pressedKey(*event) == Qt::Key_Return || event->key() == Qt::Key_Down) {
        if (completer_->take(false))
            return;
        completer_->dismiss();
        isLeaving_ = true;
        spellOutIdentifiers();
        search();
    } else if (event->key() == Qt::Key_Escape && completer_->popup()->isVisible()) {
        completer_->dismiss();
    } else if (event->key() == Qt::Key_Escape) {
        completer_->dismiss();
        pause_.stop();
        showView();
        Q_EMIT left();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::spellOutIdentifiers()
{
    // A short number could be a year or another search word, so it is not taken for an id.
    static const QRegularExpression plainWords(R"(^\s*(\d{1,4}|\D*)\s*$)");
    const IdentifierList list = readIdentifiers(*navigator_.snapshot()->index, text());
    if (!list.query.isEmpty() && list.unknown.isEmpty() && !text().contains(plainWords) && !text().startsWith("doi:"))
        setText(list.query);
}

void SearchBox::search()
{
    pause_.stop();
    ViewSpec spec = navigator_.spec();
    const bool isNew = std::exchange(spec.query, text()) != text();
    navigator_.setSpec(spec, isNew ? Navigator::Landing::FirstRow : Navigator::Landing::SameRecord,
                       typed_ == navigator_.spec().query);
}

void SearchBox::showView()
{
    // With no hit, the next keys are meant to correct the search, and must not run one-key actions.
    if (navigator_.rows().empty())
        isLeaving_ = false;
    typed_ = hasFocus() && !isLeaving_ ? std::optional(navigator_.spec().query) : std::nullopt;
    if (!pause_.isActive() && text() != navigator_.spec().query)
        setText(navigator_.spec().query);
    showError({}, {});
    if (std::exchange(isLeaving_, false))
        Q_EMIT left();
}

void SearchBox::showError(const QString& cause, TextSpan span)
{
    if (cause.isEmpty() && error_->text().isEmpty())
        return;
    setToolTip(plainToolTip(cause));
    setAccessibleDescription(cause);
    placeError();
    // QLineEdit can underline part of its text only through an input method event.
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(theme::ink(theme::Tone::Danger, palette()));
    format.setForeground(theme::ink(theme::Tone::Danger, palette()));
    QList<QInputMethodEvent::Attribute> marks;
    if (span.length > 0)
        marks.append({QInputMethodEvent::TextFormat, static_cast<int>(span.start) - cursorPosition(),
                      static_cast<int>(span.length), format});
    if (!hasSelectedText()) {
        QInputMethodEvent marking({}, marks);
        QApplication::sendEvent(this, &marking);
    }
}

void SearchBox::resizeEvent(QResizeEvent* event)
{
    QLineEdit::resizeEvent(event);
    placeError();
}

void SearchBox::placeError()
{
    constexpr int clearButtonRoom = 28;
    error_->setText(fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, width() * 3 / 4));
    const int room = error_->text().isEmpty() ? 0 : error_->sizeHint().width() + 4;
    error_->setGeometry(width() - clearButtonRoom - room, 0, room, height());
    setTextMargins(0, 0, room, 0);
}

} // namespace tiebreak
