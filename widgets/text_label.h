#pragma once

#include "widgets/theme.h"

#include <QLabel>

namespace tiebreak {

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
