/*
 * A precompiled binary may meet a Ruby that it has never run on, so it checks its view of objects.
 */
#ifndef CC_SELF_TEST_H
#define CC_SELF_TEST_H

/*
 * Raises LoadError if Ruby's headers, as compiled in, disagree with the running Ruby. May call
 * Ruby.
 */
void cc_init_self_test(void);

#endif
