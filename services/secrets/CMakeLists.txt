target_sources(stackwright_services PRIVATE Cipher.cpp DataKey.cpp Keychain.cpp Redactor.cpp WrappedKey.cpp)
