//! The macro that turns the list of rules into the `Rule` enum and every `match` on it.

/// Each line names a module and a type in it, which becomes the variant of the same name.
///
/// The module has a constant `KIND`, and the type implements `Definition`. A rule with numbers is
/// listed as `module::Type(name: Numbers)`: its type then wraps a `&Numbers`, and its module has a
/// function `read` from the text after the colon to `Result<Numbers, RuleError>`.
macro_rules! registry {
    ($($(#[$attribute:meta])* $module:ident::$rule:ident $(($numbers:ident: $type:ty))?,)+) => {
        /// What a move may take. It is read from, and displayed as, the name given with each variant.
        ///
        /// ```
        /// use smartnim_core::Rule;
        ///
        /// assert_eq!("half".parse(), Ok(Rule::Half));
        /// assert_eq!("set:4，1，3".parse::<Rule>()?.to_string(), "set:1,3,4");
        /// # Ok::<(), smartnim_core::RuleError>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$attribute])* $rule $(($type))?,)+
        }

        impl Rule {
            /// Every kind of rule, for menus, help and tests.
            #[doc(hidden)]
            pub const KINDS: &[$crate::RuleKind] = &[$($module::KIND),+];

            /// The example of each kind.
            #[doc(hidden)]
            pub const EXAMPLES: [&str; Self::KINDS.len()] = [$($module::KIND.example),+];

            /// The facts about this rule that do not depend on its numbers.
            #[doc(hidden)]
            pub fn kind(&self) -> &'static $crate::RuleKind {
                match self {
                    $(Self::$rule { .. } => &$module::KIND,)+
                }
            }

            /// The rule with this name, given the text after its colon if there is any.
            pub(crate) fn named(name: &str, text: Option<&str>) -> Result<Self, $crate::RuleError> {
                $(if name == $module::KIND.name {
                    if text.is_some() && $module::KIND.example_numbers().is_none() {
                        return Err($crate::RuleError::UnexpectedNumber);
                    }
                    $(let $numbers = $module::read(text.ok_or($crate::RuleError::MissingNumber)?)?;)?
                    return Ok(Self::$rule $(($numbers))?);
                })+
                Err($crate::RuleError::UnknownRule)
            }

            /// Puts a question to the rule's definition. Inlined by force, so that the call is
            /// direct: each line of a batch passes through here.
            #[inline(always)]
            pub(crate) fn ask<'a, T>(
                &'a self,
                question: impl FnOnce(&dyn $crate::definition::Definition<'a>) -> T,
            ) -> T {
                match self {
                    $(Self::$rule $(($numbers))? => question(&$module::$rule $(($numbers))?),)+
                }
            }
        }
    };
}

pub(crate) use registry;
