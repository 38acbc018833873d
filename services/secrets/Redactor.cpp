#include "services/secrets/Redactor.h"

#include "model/values/ValueText.h"

namespace sw {

void Redactor::learn(const Value &value, bool sensitive)
{
    if (!sensitive && !value.holdsSecret())
        return;
    sensitive = sensitive || value.marks().sensitive;
    for (const Value &item : value.asList() + value.asMap().values())
        learn(item, sensitive);
    if (const auto text = scalarText(value); text && !value.isBool()) {
        learnText(*text);
        learnText(QString(*text).replace('\'', "'\\''")); // As `set -x` prints it.
        // Output is cleaned a line at a time. Short lines, such as a lone brace, are no secret.
        constexpr qsizetype shortestMaskedLine = 8;
        for (const QString &line : text->split('\n')) {
            if (line.trimmed().size() >= shortestMaskedLine || line.trimmed() == text->trimmed())
                learnText(line.trimmed());
        }
        learnText(QString::fromUtf8(jsonText(*text)).mid(1).chopped(1));
        learnText(QString::fromLatin1(text->toUtf8().toBase64()));
    }
}

void Redactor::learnText(const QString &text)
{
    // Masking every "1" would garble the message and so tell the secret anyway.
    constexpr qsizetype shortestMasked = 4;
    if (text.size() >= shortestMasked)
        m_secrets.emplace(text.size(), text);
}

QString Redactor::clean(QString text) const
{
    for (const auto &[length, secret] : m_secrets)
        text.replace(secret, sensitivePlaceholder);
    return text;
}

Diagnostics Redactor::clean(Diagnostics diagnostics) const
{
    for (Diagnostic &diagnostic : diagnostics) {
        diagnostic.message = clean(diagnostic.message);
        diagnostic.hint = clean(diagnostic.hint);
    }
    return diagnostics;
}

} // namespace sw
