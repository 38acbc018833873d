#pragma once

#include "model/convert/terraform/Translator.h"

namespace sw {
struct Field;
}

namespace sw::convert::terraform {

/// Hands out a block's arguments, translated. Whatever nobody has asked for is reported by finish().
class Arguments {
public:
    /// What is left out is marked in `holder`, under a name that starts with `title`.
    Arguments(Translator translator, Item block, QString title, Node &holder);

    Translator &translator() { return m_translator; }
    const Item &block() const { return m_block; }
    bool has(const QString &name) const;
    /// Null if it is absent, or cannot be translated; the latter is reported.
    Code take(const QString &name);
    Code takeWith(const QString &name, const std::function<Code(const syntax::Node &)> &translate);
    Code takePath(const QString &name, bool isRead);
    /// Untranslated. Null if it is absent.
    const syntax::Node *takeSyntax(const QString &name);
    /// The nested blocks of this name, `dynamic` ones included.
    std::list<Arguments> takeBlocks(const QString &name, qsizetype labels = 0);
    void skip(const QStringList &names);
    void leaveOut(const QString &name, const QString &why);
    /// The names that are yet to be taken, in order.
    QStringList remaining() const;
    void finish();

    bool isDynamic() const { return !m_loop.isEmpty(); }
    /// For a `dynamic` block, a list with the value for each turn; for another, the value.
    Code forEachTurn(const Code &value) const;
    /// For a block that stands once at most: the value, or null.
    Code ifPresent(const Code &value) const;

private:
    void note(const Item &item);
    std::optional<Arguments> dynamicBlock(const Item &item);

    Translator m_translator;
    Item m_block;
    QString m_title;
    Node *m_holder;
    QSet<QString> m_taken;
    QString m_loop;
    std::optional<Code> m_condition; ///< Of a loop over `condition ? [x] : []`.
};

/// A value as a field takes it: references by key, and null for blank.
Code forField(const Module &module, const Field &field, const Code &value);
/// The server behind a port or a floating address, where the configuration shows it.
std::optional<Code> serverBehind(const Code &code);
/// The server whose first port this is.
std::optional<Code> serverWithFirstPort(const Code &port);
/// Notes that a port or a floating address belongs to a server or port.
void noteLink(const Code &from, const Code &to);

} // namespace sw::convert::terraform
