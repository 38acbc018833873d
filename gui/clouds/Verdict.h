#pragma once

#include "gui/theme/Colors.h"
#include "model/diagnostics/Diagnostic.h"

#include <QWidget>

namespace sw {

class GlyphLabel;
class Label;

/// How a dialog's last piece of work went: a sentence, with details. It is hidden while there is none.
class Verdict final : public QWidget {
    Q_OBJECT

public:
    explicit Verdict(const QString &name);

    void say(Tone tone, const QString &text, const QString &detail = {});
    void sayWorking(const QString &text) { say(Tone::Muted, text); }
    /// The gravest first, with its place and its next step.
    void sayProblems(const Diagnostics &problems);
    void clear() { say(Tone::Muted, {}); }
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Muted;
    GlyphLabel *m_glyph;
    Label *m_text;
    Label *m_detail;
};

} // namespace sw
