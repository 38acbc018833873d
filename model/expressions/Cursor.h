#pragma once

#include <QString>

namespace sw::language {

/// Reads tokens on demand, since what a character means depends on whether it is in a template.
class Cursor {
public:
    explicit Cursor(QStringView text) : m_text(text) {}

    QStringView text() const { return m_text; }
    QStringView rest() const { return m_text.sliced(m_position); }
    qsizetype position() const { return m_position; }
    void moveTo(qsizetype position) { m_position = position; }
    bool atEnd() const { return m_position >= m_text.size(); }
    QChar peek(qsizetype ahead = 0) const;
    /// Takes exactly these characters if they are next.
    bool take(QStringView characters);

    /// Within `{...}` a line end separates items; elsewhere it is blank space. Returns the former setting.
    bool setLineEndsMatter(bool matter);
    /// The position of the next token, past blank space and comments.
    qsizetype nextToken() const;
    qsizetype skipBlank() { return m_position = nextToken(); }

    // These skip blank space first, and do not move unless they match.
    bool sees(QStringView symbol) const;
    bool accept(QStringView symbol);
    bool acceptKeyword(QStringView keyword);
    QString acceptIdentifier();
    void expect(QStringView symbol);
    QString expectIdentifier();

    QStringView takeDigits();
    QStringView takeNumber();

    [[noreturn]] void failExpecting(const QString &expected) const;

private:
    QStringView identifierAt(qsizetype start) const;

    QStringView m_text;
    qsizetype m_position = 0;
    bool m_lineEndsMatter = false;
    // The parser asks for the same token many times, and a comment before it may be long.
    mutable qsizetype m_skippedFrom = -1;
    mutable qsizetype m_skippedTo = 0;
};

[[noreturn]] void failSyntax(const QString &message, const QString &hint, qsizetype offset);

} // namespace sw::language
