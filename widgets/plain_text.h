#pragma once

#include "widgets/theme.h"

#include <QLabel>

/// Qt takes text for HTML or for mnemonics wherever it can. These keep users' text as text.
namespace tiebreak {

QString plainToolTip(const QString& text);
/// For buttons, menus and tabs.
QString withoutMnemonics(QString text);

/// Plain text in one of the theme's tones.
class TextLabel : public QLabel {
    Q_OBJECT

public:
    explicit TextLabel(const QString& text = {}, theme::Tone tone = theme::Tone::Plain, QWidget* parent = nullptr);

    static TextLabel* heading(const QString& text, double scale = 1);
    static TextLabel* paragraph(const QString& text = {}, theme::Tone tone = theme::Tone::Plain);

    void setTone(theme::Tone tone);
    void show(const QString& text, theme::Tone tone);
    using QLabel::show;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    theme::Tone tone_;
};

} // namespace tiebreak
